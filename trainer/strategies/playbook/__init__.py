"""The playbook: one page of rules, from before the flop to the river."""

"""The playbook: its page, its price, and the editors of its rules."""

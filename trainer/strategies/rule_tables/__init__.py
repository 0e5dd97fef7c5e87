"""Player types and simple strategies, written as tables of rules."""

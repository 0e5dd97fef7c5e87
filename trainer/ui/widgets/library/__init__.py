"""Games, charts, saved spots and the solved library: widgets and dialogs that any page may use."""

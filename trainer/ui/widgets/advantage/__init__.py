"""Pictures of range and nut advantage, shared by Build and Explore."""

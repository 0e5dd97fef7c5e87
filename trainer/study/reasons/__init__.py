"""Why an action is right, in sentences computed from the solution. Nothing here solves or compiles."""

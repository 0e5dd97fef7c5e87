"""The compiled twin of the table and of the policy. Importing any of these loads numba."""

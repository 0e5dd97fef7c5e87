"""Prices a playbook by simulation, and makes the shipped one and its charts."""

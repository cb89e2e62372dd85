"""What opens over the table. Each dialog is given the few things that it needs."""

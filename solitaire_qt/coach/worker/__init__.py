"""The process that thinks for the window: its requests, its jobs, and the queue before it."""

"""How often good play wins, judged by the seen cards alone."""

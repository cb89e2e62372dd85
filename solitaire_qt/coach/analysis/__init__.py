"""Every move of a position judged: by its verdict, or where cards are hidden by its chance."""

"""What people look at: the terminal, web pages and paper."""

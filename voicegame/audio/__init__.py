"""Sound devices, each in a child process of its own. Hearing and speaking both build on them."""

"""Looking after this machine: its models, its checks and what is stored on it."""

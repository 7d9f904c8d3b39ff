"""Many cases under several models: bringing them in, running them, and the result."""

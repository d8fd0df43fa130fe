"""A catalogue's simulated user, the training of its policy, and its benchmark."""

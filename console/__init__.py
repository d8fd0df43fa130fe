"""The operator's pages, and the routes that show, edit, label and benchmark."""

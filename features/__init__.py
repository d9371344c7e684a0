"""What the product does, a folder for each feature. Both doors change things only through here."""

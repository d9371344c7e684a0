"""The owner's `/status`, with its keys for the digest and for maintenance."""

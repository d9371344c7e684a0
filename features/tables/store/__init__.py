"""What tables keep beside their logs: the public queue and table talk."""

"""The Mini App's server: sign-in, routes and the table's socket."""

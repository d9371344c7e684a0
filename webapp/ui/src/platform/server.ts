/** The server's address, with its path if it has one, and no slash at the end. */
export const SERVER = import.meta.url.replace(/\/assets\/[^/]*$/, "");

"""All wording, as Fluent files in a folder for each language, and the code that reads them."""

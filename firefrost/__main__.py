from firefrost.cli import app

app(prog_name="firefrost")

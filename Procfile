web: HOST=0.0.0.0 firefrost run

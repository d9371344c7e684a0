web: exec env HOST=0.0.0.0 DISK_IS_WIPED="${DISK_IS_WIPED:-true}" firefrost run

include "inputs.pxi"

// Shows with which flags the parent's own code is compiled.

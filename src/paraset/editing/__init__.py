"""`paraset edit`: the page of a folder of results, served on this machine so that it can save and learn."""

"""Tables in the browser: storage, clocks and sockets around the table machine."""

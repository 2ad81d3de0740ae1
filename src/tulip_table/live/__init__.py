"""The server's referee, and what runs round it: computer turns, clocks, sockets' audience and reviews."""

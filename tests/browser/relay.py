"""A stretch of network between a browser and a test's own server, which can fall silent."""

import socket
import socketserver
import threading
from contextlib import suppress


class Relay(socketserver.ThreadingTCPServer):
    """Passes bytes both ways on loopback. While it is cut it passes nothing on, not even a close."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self._port = port
        self._whole = threading.Event()
        self.cut, self.mend = self._whole.clear, self._whole.set

    def __enter__(self):
        self.mend()
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.mend()
        self.shutdown()
        self.server_close()

    def finish_request(self, request, client_address):
        self._whole.wait()
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._port)) as server:
            threading.Thread(target=self._pass_on, args=(request, server), daemon=True).start()
            self._pass_on(server, request)

    def _pass_on(self, source, sink):
        with suppress(OSError):
            while (chunk := source.recv(65536)) and self._whole.wait():
                sink.sendall(chunk)
        self._whole.wait()
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

"""Opening a port."""

import errno
import socket

from goingup.support.errors import FormatError


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise FormatError(
                f"Port {port} is in use, perhaps by Going Up already. Choose another with --port."
            ) from None
        raise FormatError(f"Cannot listen on {host}, port {port}: {error}.") from None
    # Accepted sockets inherit this. Without it each small frame waits for the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Left to itself, the system would hold megabytes for each client that has stopped reading.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 64 * 1024)
    return listener

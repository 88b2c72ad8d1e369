"""The server's limits. A host can set each one in the environment (docs/hosting.md)."""

import os
from dataclasses import dataclass, fields

from goingup.support.numbers import typed_number


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 8192
    upload_bytes: int = 1024 * 1024
    messages_per_second: int = 30
    sockets: int = 6000
    sockets_per_client: int = 200
    requests: int = 500
    request_seconds: int = 30
    uploads: int = 30
    uploads_per_client: int = 10
    open_tables: int = 2000
    busy_percent: int = 80
    new_tables_per_hour: int = 300
    spectators: int = 50
    tabs: int = 10
    wrong_codes_per_minute: int = 60
    wrong_passwords_per_hour: int = 30
    reviews: int = 8
    host_grace_seconds: int = 45
    cover_seconds: int = 60
    idle_seconds: int = 120

    @classmethod
    def from_environment(cls) -> "Limits":
        values = {}
        for field in fields(cls):
            name = f"GOINGUP_LIMIT_{field.name.upper()}"
            if text := os.environ.get(name, "").strip():
                values[field.name] = typed_number(text, name, 1, 10**9)
        return cls(**values)

"""Mosquitto on loopback, and friends who reach a table on a phone through it."""

import os
import shutil
import socket
import subprocess
from contextlib import closing

import paho.mqtt.client as mqtt
from serving import until
from sites import RELAYS, Host

MOSQUITTO = shutil.which("mosquitto", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
# Debian's build wants a plain listener beside the one for WebSocket.
CONFIGURATION = """\
allow_anonymous true
set_tcp_nodelay true
listener {plain_port} 127.0.0.1
listener {port} 127.0.0.1
protocol websockets
socket_domain ipv4
"""
# Plays every turn as a newcomer would, from inside the page: lit cards until Play lights up, or
# else Pass. Each turn takes one from `window.turns`, and it waits when there are none left.
AUTOPLAY = """
  window.turns ??= Infinity;
  const find = (css) => document.querySelector(css);
  let counted;
  let tries = 0;
  setInterval(() => {
    const version = find("main[data-version]")?.dataset.version;
    if (!find(".turn-area.yours") || find("[data-settling], .reconnecting p")) return;
    if (counted !== version) {
      if (window.turns <= 0) return;
      window.turns--;
      counted = version;
      tries = 0;
    }
    const chosen = find(".hand [aria-pressed=true]");
    // A lit card may need another beside it. So each is tried alone, and after that a pass.
    const lit = document.querySelectorAll(".hand .playable");
    let control = find(".actions .primary[aria-disabled=false]");
    if (!chosen) control = lit[tries++ % (lit.length + 1)] ?? find(".actions .pass");
    else if (find(".feedback.problem")) control = chosen;
    control?.click();
  }, 40);
"""


def free_port():
    with closing(socket.create_server(("127.0.0.1", 0))) as listener:
        return listener.getsockname()[1]


def answers(port):
    with socket.socket() as attempt:
        return attempt.connect_ex(("127.0.0.1", port)) == 0


class Broker:
    def __init__(self, folder):
        self.port, self.plain_port = free_port(), free_port()
        self.url = f"ws://127.0.0.1:{self.port}"
        self.file = folder / f"mosquitto-{self.port}.conf"
        self.file.write_text(CONFIGURATION.format(port=self.port, plain_port=self.plain_port))
        self.start()

    def start(self):
        self.process = subprocess.Popen([MOSQUITTO, "-c", self.file], stderr=subprocess.DEVNULL)
        until(lambda: answers(self.port))

    def stop(self):
        self.process.kill()
        self.process.wait()


class Listener:
    """A stranger on a broker, who hears every topic and can write to any."""

    def __init__(self, broker, on_packet=lambda topic, packet: None):
        self.heard = []
        subscribed = []

        def on_message(_client, _data, message):
            self.heard.append((message.topic, message.payload))
            on_packet(message.topic, message.payload)

        # Version 5, so that it need not hear itself.
        self.client = mqtt.Client(mqtt.CallbackAPIVersion.VERSION2, protocol=mqtt.MQTTv5)
        self.client.on_message = on_message
        self.client.on_subscribe = lambda *_: subscribed.append(True)
        self.client.connect("127.0.0.1", broker.plain_port)
        self.client.subscribe("#", options=mqtt.SubscribeOptions(noLocal=True))
        self.client.loop_start()
        self.publish = self.client.publish
        until(lambda: subscribed)

    def stop(self):
        self.client.disconnect()
        self.client.loop_stop()


def host_with_relays(site, folder, *urls):
    """Serve a copy of a built site that names these relays, which is quicker than building one."""
    shutil.copytree(site, folder)
    page = folder / "index.html"
    named = f'"goingup-relays" content="{" ".join(urls)}"'
    page.write_text(RELAYS.sub(named, page.read_text(encoding="utf-8")), encoding="utf-8")
    return Host(folder)


def open_table(me, name="Annabel", title="Elevator Buttons"):
    """Open a table from the start page, and return its link."""
    me.button("Play friends", me.tile(title)).click()
    me.page.get_by_label("Your name").fill(name)
    me.tap("On their own phones")
    return me.page.get_by_label("Link to this table").input_value()


def join(me, name):
    me.page.get_by_label("Your name").fill(name)
    me.tap("Join the table")
    me.button("Change my name").wait_for()
    return me

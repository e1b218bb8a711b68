import assert from "node:assert/strict";
import { test } from "node:test";
import { reachOf } from "../../src/lianliankan/web/ui/reach.js";

test("an address tells who can open it", () => {
  const hosts = {
    computer: ["localhost", "game.localhost", "127.0.0.1", "127.8.0.2", "0.0.0.0", "[::1]"],
    network: ["10.0.0.7", "192.168.1.20", "172.31.0.1", "[fd00::1]", "[fe80::1]", "desk.local", "desk"],
    anywhere: ["example.com", "localhost.example.com", "10.example.com", "172.32.0.1", "[2001:db8::1]"],
  };
  for (const [reach, names] of Object.entries(hosts))
    for (const name of names) assert.equal(reachOf(`http://${name}:8000/game/#board=1`), reach, name);
});

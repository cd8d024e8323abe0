import json

from baccarat.offline.routes import ROUTES, answer
from baccarat.web.api import Api

LAB = "", "/count", "/state", "/system", "/system/load", "/watch", "/replay"
NEED_THE_SERVER = {*(f"/api/lab{route}" for route in LAB), "/api/tables/{token}/invitation.svg"}


def refusal(route):
    status, text, _ = answer(json.dumps({"route": route}), b"")
    assert status >= 400
    return json.loads(text)["detail"]


def test_every_route_is_answered_or_is_known_to_need_the_server():
    served = {*Api().openapi()["paths"], "/api/tables/{token}/socket"}
    assert set(ROUTES) == served - NEED_THE_SERVER
    assert all("baccarat serve" in refusal(route) for route in NEED_THE_SERVER)


def test_a_large_file_is_refused_as_the_server_refuses_it(server):
    body = b"B" * (1024 * 1024 + 1)
    served = server.http.post("/api/records/read", content=body)
    status, text, _ = answer('{"route": "/api/records/read"}', body)
    assert (status, json.loads(text)) == (served.status_code, served.json())

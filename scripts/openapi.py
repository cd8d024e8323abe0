"""Print the server's OpenAPI document, from which the pages' types are generated."""

import json

from baccarat.web.api import Api

print(json.dumps(Api().openapi()))

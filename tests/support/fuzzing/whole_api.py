"""The API's OpenAPI description, with the routes that only our own pages call."""

import json
from contextlib import ExitStack
from unittest.mock import patch

from parlour.site.api import api


def whole_description():
    with ExitStack() as patches:
        for router in api._get_bound_routers():
            for view in router.path_operations.values():
                for operation in view.operations:
                    patches.enter_context(patch.object(operation, "include_in_schema", True))
        return json.loads(json.dumps(api.get_openapi_schema(), default=str))

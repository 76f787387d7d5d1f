from collections import defaultdict

from ninja.openapi.schema import OpenAPISchema

from tests.support.fuzzing.whole_api import whole_description


def test_no_two_shapes_have_one_name_in_the_description(monkeypatch):
    """Shapes go by their class's name, and a second would silently replace the first."""
    shapes, add = defaultdict(list), OpenAPISchema.add_schema_definitions

    def note(description, definitions):
        for name, shape in definitions.items():
            shapes[name].append(sorted(shape.get("enum") or shape["properties"]))
        add(description, definitions)

    monkeypatch.setattr(OpenAPISchema, "add_schema_definitions", note)
    whole_description()
    assert "Power" in shapes
    assert [name for name, seen in shapes.items() if seen.count(seen[0]) != len(seen)] == []

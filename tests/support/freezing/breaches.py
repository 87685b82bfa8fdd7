"""Each function takes an earlier and a later description from `promises`, and yields what the later one breaks."""

LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")


def in_commands(old, new):
    for name, was in old.items():
        if name not in new:
            yield f"{name} is gone"
            continue
        before, after = (each["options"] | _numbered(each["arguments"]) for each in (was, new[name]))
        yield from _in_inputs(name, before, after)
        for key in before.keys() & after.keys():
            if not set(before[key]["takes"]) <= set(after[key]["takes"]):
                yield f"{name}: {key} takes other values"
            if before[key]["default"] != after[key]["default"] and not before[key]["required"]:
                yield f"{name}: {key} has another default"


def _numbered(arguments):
    return {f"argument {number}": argument for number, argument in enumerate(arguments, 1)}


def in_kernel(old, new):
    for name, was in old.items():
        if name not in new:
            yield f"{name} is gone"
            continue
        for method in set(new[name].get("abstract", ())) - set(was.get("abstract", ())):
            yield f"{name}: every subclass now needs {method}"
        if was["parameters"] is not None:
            before, after = ({each["name"]: each for each in it["parameters"] or ()} for it in (was, new[name]))
            yield from _in_inputs(name, before, after)
            order, new_order = ([key for key in each if each[key]["positional"]] for each in (before, after))
            if new_order[: len(order)] != order:
                yield f"{name}: its parameters have another order"


def in_kinds(old, new):
    """A kind stays for good. Its fields may change along with an upgrade of each game that can have saved it."""
    upgraded = {game for game, format in old["formats"].items() if new["formats"].get(game, 0) > format}
    for name, before in old["kinds"].items():
        owner = name.partition(" ")[2].partition(".")[0]
        if (after := new["kinds"].get(name)) is None:
            yield f"{name} is gone"
        elif not (old["formats"].keys() if owner == "kernel" else {owner}) <= upgraded:
            yield from _in_inputs(name, before, after)
            for key in before.keys() & after.keys():
                if not set(before[key]["holds"]) <= set(after[key]["holds"]):
                    yield f"{name}: {key} holds other values"


def _in_inputs(name, before, after):
    yield from (f"{name}: {key} is gone" for key in before if key not in after)
    for key, now in after.items():
        if now.get("required") and not before.get(key, {}).get("required"):
            yield f"{name}: {key} is now required"


def in_openapi(old, new):
    for path, operations in old["paths"].items():
        for method, was in operations.items():
            name, now = f"{method.upper()} {path}", new["paths"].get(path, {}).get(method)
            if now is None:
                yield f"{name} is gone"
            else:
                yield from _in_operation(name, _resolved(was, old), _resolved(now, new))


def _in_operation(name, was, now):
    if any(way not in (now.get("security") or [{}]) for way in was.get("security") or [{}]):
        yield f"{name} needs other credentials"
    before, after = (_inputs(each) for each in (was, now))
    yield from _in_inputs(name, before, after)
    for key in before.keys() & after.keys():
        yield from _in_schema(f"{name}: {key}", before[key]["schema"], after[key]["schema"], sent=True)
    for status, response in was["responses"].items():
        if status not in now["responses"]:
            yield f"{name}: {status} is gone"
            continue
        for media, content in response.get("content", {}).items():
            schema = now["responses"][status].get("content", {}).get(media, {}).get("schema", {})
            yield from _in_schema(f"{name}: {status}", content["schema"], schema, sent=False)


def _inputs(operation):
    body = operation.get("requestBody", {})
    parameters = {f"{each['in']} {each['name']}": each for each in operation.get("parameters", ())}
    return parameters | {f"{media} body": body | content for media, content in body.get("content", {}).items()}


def _in_schema(name, was, now, sent):
    """What is sent may only be taken more widely, and what is answered may only get narrower. Neither loses a field."""
    narrow, wide = (was, now) if sent else (now, was)
    if "anyOf" in was or "anyOf" in now:
        for one in narrow.get("anyOf", [narrow]):
            pairs = [(one, other) if sent else (other, one) for other in wide.get("anyOf", [wide])]
            yield from min((list(_in_schema(name, *pair, sent)) for pair in pairs), key=len)
        return
    if not _fits(narrow, wide):
        yield f"{name} has other values"
        return
    for key in set(wide.get("required", ())) - set(narrow.get("required", ())):
        yield f"{name}.{key} is now {'required' if sent else 'optional'}"
    for key, part in was.get("properties", {}).items():
        if key in now.get("properties", {}):
            yield from _in_schema(f"{name}.{key}", part, now["properties"][key], sent)
        else:
            yield f"{name}.{key} is gone"
    for key in ("items", "additionalProperties"):
        if isinstance(was.get(key), dict) and isinstance(now.get(key), dict):
            yield from _in_schema(f"{name}[]", was[key], now[key], sent)


def _fits(narrow, wide):
    return (
        all(narrow.get(key) == wide[key] for key in ("type", "const", "pattern", "format") if key in wide)
        and ("enum" not in wide or ("enum" in narrow and set(narrow["enum"]) <= set(wide["enum"])))
        and all(key in narrow and narrow[key] >= wide[key] for key in LOWER_BOUNDS if key in wide)
        and all(key in narrow and narrow[key] <= wide[key] for key in UPPER_BOUNDS if key in wide)
    )


def _resolved(part, document, within=()):
    """With each reference written out, but for one within itself."""
    if isinstance(part, list):
        return [_resolved(each, document, within) for each in part]
    if not isinstance(part, dict):
        return part
    if reference := part.get("$ref"):
        schema = {} if reference in within else document["components"]["schemas"][reference.rpartition("/")[2]]
        return _resolved(schema, document, (*within, reference))
    return {key: _resolved(value, document, within) for key, value in part.items()}


FINDERS = {"openapi": in_openapi, "commands": in_commands, "kernel": in_kernel, "kinds": in_kinds}

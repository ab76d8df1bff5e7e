"""Loads a learner's Python as LeetCode would, and calls it."""
import builtins
import functools
import json
import numbers
import sys
import traceback
import types

FILE = "solution.py"
IMPORTS = """
import array, bisect, collections, copy, functools, heapq, itertools, math, operator, random, re, string, sys
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
from typing import *
del pow
"""


# Calls that pass through C use the browser's small stack, and calls from Python to Python do not.
# So the two C functions that a recursion usually passes through are replaced.
def lru_cache(maxsize=128, typed=False):
    if callable(maxsize):
        return lru_cache()(maxsize)

    def decorate(function):
        known = {}

        @functools.wraps(function)
        def remember(*args, **named):
            key = (args, tuple(named.items())) if named else args
            if key in known:
                if maxsize is not None:
                    known[key] = known.pop(key)
                return known[key]
            value = known[key] = function(*args, **named)
            if maxsize is not None and len(known) > maxsize:
                del known[next(iter(known))]
            return value

        remember.cache_clear = known.clear
        remember.cache_info = lambda: functools._CacheInfo(0, 0, maxsize, len(known))
        return remember

    return decorate


def add_up(items, start=0):
    if not isinstance(items, types.GeneratorType):
        return builtins.sum(items, start)
    for item in items:
        start = start + item
    return start


functools.lru_cache = lru_cache
functools.cache = lru_cache(None)
set_recursion_limit, sys.setrecursionlimit = sys.setrecursionlimit, lambda limit: None
solve = None


def fault_of(error):
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    line, message = lines[-1] if lines else None, str(error)
    if isinstance(error, SyntaxError):
        line, message = error.lineno, error.msg
    kind = {RecursionError: "stack", MemoryError: "memory"}.get(type(error), "thrown")
    return {"fault": {"kind": kind, "message": f"{type(error).__name__}: {message}"[:500], "line": line}}


def load(source, names):
    global solve
    scope = {"__name__": "solution", "sum": add_up}
    try:
        exec(IMPORTS, scope)
        exec(compile(source, FILE, "exec"), scope)
    except BaseException as error:
        return json.dumps(fault_of(error))
    for name in names.split():
        if hasattr(scope.get("Solution"), name):
            solve = lambda *given: getattr(scope["Solution"](), name)(*given)
            return "{}"
        if callable(scope.get(name)):
            solve = scope[name]
            return "{}"
    return json.dumps({"fault": {"kind": "noFunction", "message": ""}})


def call(*given):
    # Ample for any right recursion, yet an endless one on a small input ends in an error that has a line.
    set_recursion_limit(1000 + 6 * max(given))
    try:
        got = solve(*given)
        is_number = isinstance(got, numbers.Number) and abs(got) < 1e308
        return json.dumps({"got": float(got) if is_number else repr(got)[:200]})
    except BaseException as error:
        return json.dumps(fault_of(error))

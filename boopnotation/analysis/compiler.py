"""A compiler from Python functions of integers to WebAssembly's text format.

Every integer has 64 bits, and a tuple is flattened into its integers. A value's "width" is the
number of integers in it. An argument of the type `Memory` is the module's memory, as an array of
integers. All other Python is refused.

The code is for a stack machine: each `_expression` leaves its integers on the stack, and returns
their number.
"""

import ast
import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from types import FunctionType
from typing import Any, TypeVar, get_args

Memory = memoryview
Plain = TypeVar("Plain", bound=Callable[..., object])

_PAGE = 1 << 16  # bytes
_LONGEST_INLINED = 1200  # instructions
_ARITHMETIC = {
    ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.LShift: "shl", ast.RShift: "shr_s",
    ast.BitAnd: "and", ast.BitOr: "or", ast.BitXor: "xor",
}  # fmt: skip
_COMPARISONS = {
    ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "lt_s", ast.LtE: "le_s", ast.Gt: "gt_s", ast.GtE: "ge_s",
}  # fmt: skip
_ADDRESS = "i32.wrap_i64 i32.const 3 i32.shl"
_TRUTH = "i64.const 0 i64.ne"
_instructions: dict[object, str] = {}


class NotCompilableError(Exception):
    pass


def compiled_as(instructions: str) -> Callable[[Plain], Plain]:
    """Return a decorator that gives a function hand-written WebAssembly as its compiled body.

    This is for what Python cannot express, such as SIMD. In the instructions, the decorated
    function's arguments are the locals 0, 1 and so on.
    """

    def register(function: Plain) -> Plain:
        _instructions[function] = instructions
        return function

    return register


def module_text(exported: Iterable[Callable[..., object]], words: int, **constants: int) -> str:
    """Return the text of a WebAssembly module that exports these functions and constants.

    The module also exports a `memory` that holds `words` 64-bit integers.
    """
    functions: dict[object, _Function] = {}
    pages = -(-8 * words // _PAGE)
    lines = [f'(memory (export "memory") {pages} {pages})']
    lines += [f'(global (export "{name}") i64 (i64.const {n}))' for name, n in constants.items()]
    for function in exported:
        name = _compiled(function, functions).name
        lines.append(f'(export "{function.__name__}" (func {name}))')
    return "\n".join(["(module", *lines, *(one.text() for one in functions.values()), ")"])


@dataclass
class _Function:
    name: str
    widths: dict[str, int]  # the number of integers in each argument
    results: int
    parameters: list[str] = field(default_factory=list)
    variables: dict[str, None] = field(default_factory=dict)  # a set that keeps its order
    code: list[str] = field(default_factory=list)
    can_be_inlined: bool = False

    def text(self) -> str:
        parts = [f"(param {name} i64)" for name in self.parameters] + [_result(self.results)]
        parts += [f"(local {name} i64)" for name in self.variables if name not in self.parameters]
        return "\n".join([f"(func {self.name}", *parts, *self.code, ")"])


def _result(width: int) -> str:
    return f"(result{' i64' * width})"


def _width(annotation: Any) -> int:
    if annotation is None or annotation is Memory:
        return 0
    if annotation is int or annotation is bool:
        return 1
    if getattr(annotation, "__origin__", None) is not tuple:
        raise NotCompilableError(f"{annotation} is not made of integers.")
    return sum(map(_width, get_args(annotation)))


def _compiled(plain: Any, functions: dict[object, _Function]) -> _Function:
    if plain not in functions:
        signature = inspect.signature(plain)
        widths = {name: _width(one.annotation) for name, one in signature.parameters.items()}
        name = f"${plain.__module__.rpartition('.')[2]}.{plain.__name__}"
        functions[plain] = _Function(name, widths, _width(signature.return_annotation))
        _Translation(plain, functions).run()
    return functions[plain]


class _Translation:
    def __init__(self, plain: FunctionType, functions: dict[object, _Function]) -> None:
        self._plain, self._functions = plain, functions
        self._function = functions[plain]
        self._widths = dict(self._function.widths)

    def run(self) -> None:
        function = self._function
        function.parameters = [one for name in self._widths for one in self._variable(name)]
        if self._plain in _instructions:
            self._emit(_instructions[self._plain])
            return
        (definition,) = ast.parse(inspect.getsource(self._plain)).body
        assert isinstance(definition, ast.FunctionDef)
        self._emit(f"block $return {_result(function.results)}")
        self._statements(definition.body)
        self._emit("unreachable end" if function.results else "end")
        function.can_be_inlined = len(function.code) <= _LONGEST_INLINED

    def _emit(self, *instructions: str) -> None:
        self._function.code += instructions

    def _refusal(self, node: ast.stmt | ast.expr) -> NotCompilableError:
        code = self._plain.__code__
        place = f"{code.co_filename}:{code.co_firstlineno + node.lineno - 1}"
        return NotCompilableError(f"{place}: cannot compile {ast.unparse(node).splitlines()[0]}")

    def _variable(self, name: str) -> list[str]:
        """Declare the WebAssembly locals that hold a Python variable, and return their names.

        The names include the function's name, so that its code can be inlined without clashes.
        """
        names = [f"{self._function.name}.{name}.{at}" for at in range(self._widths[name])]
        self._function.variables |= dict.fromkeys(names)
        return names

    def _keep(self, width: int = 1) -> list[str]:
        """Pop `width` integers into new locals, and return the instruction that fetches each."""
        name = str(len(self._widths))
        self._widths[name] = width
        self._pop_into(names := self._variable(name))
        return [f"local.get {one}" for one in names]

    def _pop_into(self, names: list[str]) -> None:
        self._emit(*(f"local.set {name}" for name in reversed(names)))

    def _constant(self, node: ast.expr) -> object:
        """Return an expression's value if it is a literal or a module-level name, or else None."""
        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name) if name not in self._plain.__code__.co_varnames:
                return self._plain.__globals__.get(name)
            case ast.Attribute(owner, name) if inspect.ismodule(module := self._constant(owner)):
                return getattr(module, name)
        return None

    def _statements(self, nodes: list[ast.stmt]) -> None:
        for node in nodes:
            self._statement(node)

    def _statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Expr(ast.Constant(str())):
                pass
            case ast.Expr(value):
                self._emit(*["drop"] * self._expression(value))
            case ast.Assign([ast.Tuple(targets)], value):
                widths = self._widths_in(value)
                if len(widths) != len(targets):
                    raise self._refusal(node)
                for target, width in reversed(list(zip(targets, widths, strict=True))):
                    self._assign(target, width)
            case ast.Assign([target], value):
                self._assign(target, self._expression(value))
            case ast.AugAssign(target, operator, value):
                self._expression(ast.copy_location(ast.BinOp(target, operator, value), node))
                self._assign(target, 1)
            case ast.Return(value):
                if (self._expression(value) if value else 0) != self._function.results:
                    raise self._refusal(node)
                self._emit("br $return")
            case ast.If(test, body, otherwise):
                self._test(test)
                self._emit("if")
                self._statements(body)
                self._emit("else")
                self._statements(otherwise)
                self._emit("end")
            case ast.While(test, body, []):
                self._emit("block $break loop $continue")
                self._test(test)
                self._emit("i32.eqz br_if $break")
                self._statements(body)
                self._emit("br $continue end end")
            case ast.For(target, ast.Call(ast.Name("range"), [count], []), body, []):
                self._integer(count)
                self._emit("i64.const 0")
                end, counter = self._keep(2)
                self._emit("block $break loop $continue", counter, end, "i64.ge_s br_if $break")
                self._emit(
                    counter, counter, "i64.const 1 i64.add", counter.replace("get", "set", 1)
                )
                self._assign(target, 1)
                self._statements(body)
                self._emit("br $continue end end")
            case ast.For(target, ast.Name() | ast.Attribute() | ast.Tuple() as items, body, []):
                self._emit("block $break")
                for item in self._keep(self._expression(items)):
                    self._emit("block $continue", item)
                    self._assign(target, 1)
                    self._statements(body)
                    self._emit("end")
                self._emit("end")
            case ast.Break():
                self._emit("br $break")
            case ast.Continue():
                self._emit("br $continue")
            case _:
                raise self._refusal(node)

    def _assign(self, target: ast.expr, width: int) -> None:
        match target:
            case ast.Name("_"):
                self._emit(*["drop"] * width)
            case ast.Name(name) if self._widths.setdefault(name, width) == width:
                self._pop_into(self._variable(name))
            case ast.Subscript(ast.Name(name), index) if self._is_memory(name) and width == 1:
                (value,) = self._keep()
                self._integer(index)
                self._emit(_ADDRESS, value, "i64.store")
            case _:
                raise self._refusal(target)

    def _is_memory(self, name: str) -> bool:
        return self._widths.get(name) == 0

    def _widths_in(self, node: ast.expr) -> list[int]:
        """Compile a tuple that will be unpacked, and return the number of integers in each part."""
        if isinstance(node, ast.Tuple):
            return [self._expression(one) for one in node.elts]
        width = self._expression(node)
        if isinstance(node, ast.Call) and inspect.isfunction(plain := self._constant(node.func)):
            return [_width(part) for part in get_args(plain.__annotations__["return"])]
        return [1] * width

    def _integer(self, node: ast.expr) -> None:
        if self._expression(node) != 1:
            raise self._refusal(node)

    def _test(self, node: ast.expr) -> None:
        """Compile a condition, leaving its truth on the stack as a 32-bit integer."""
        match node:
            case ast.Compare(left, [operator], [right]) if type(operator) in _COMPARISONS:
                self._integer(left)
                self._integer(right)
                self._emit(f"i64.{_COMPARISONS[type(operator)]}")
            case ast.UnaryOp(ast.Not(), operand):
                self._test(operand)
                self._emit("i32.eqz")
            case ast.BoolOp(operator, [first, *others]):
                is_and = isinstance(operator, ast.And)
                self._test(first)
                for other in others:
                    self._emit("if (result i32)" if is_and else "if (result i32) i32.const 1 else")
                    self._test(other)
                    self._emit("else i32.const 0 end" if is_and else "end")
            case ast.Compare():
                raise self._refusal(node)
            case _:
                self._integer(node)
                self._emit(_TRUTH)

    def _expression(self, node: ast.expr) -> int:
        known = self._constant(node)
        numbers = known if isinstance(known, tuple) else (known,)
        if all(isinstance(number, int) for number in numbers):
            self._emit(*(f"i64.const {number:d}" for number in numbers))
            return len(numbers)
        match node:
            case ast.Name(name) if name in self._widths:
                self._emit(*(f"local.get {one}" for one in self._variable(name)))
                return self._widths[name]
            case ast.Tuple(parts):
                return sum(map(self._expression, parts))
            case ast.Call(function, arguments, []):
                return self._call(node, function, arguments)
            case ast.Subscript(ast.Name(name), index) if self._is_memory(name):
                self._integer(index)
                self._emit(_ADDRESS, "i64.load")
            case ast.BinOp(left, operator, right):
                self._integer(left)
                self._operate(node, operator, right)
            case ast.UnaryOp(ast.USub() | ast.Invert() as operator, operand):
                self._emit("i64.const 0" if isinstance(operator, ast.USub) else "i64.const -1")
                self._integer(operand)
                self._emit("i64.sub")
            case ast.IfExp(test, chosen, otherwise):
                self._test(test)
                self._emit("if (result i64)")
                self._integer(chosen)
                self._emit("else")
                self._integer(otherwise)
                self._emit("end")
            case _ if self._is_true_or_false(node):
                self._test(node)
                self._emit("i64.extend_i32_u")
            case _:
                raise self._refusal(node)
        return 1

    def _operate(self, node: ast.expr, operator: ast.operator, right: ast.expr) -> None:
        """Compile a binary operator and its right operand. The left operand is on the stack.

        Only powers of two may be divisors, since WebAssembly divides negative numbers differently
        from Python but shifts them alike.
        """
        divisor = self._constant(right)
        is_power_of_two = isinstance(divisor, int) and divisor > 0 and divisor.bit_count() == 1
        match operator, divisor:
            case ast.FloorDiv(), int(power) if is_power_of_two:
                self._emit(f"i64.const {power.bit_length() - 1} i64.shr_s")
            case ast.Mod(), int(power) if is_power_of_two:
                self._emit(f"i64.const {power - 1} i64.and")
            case _ if type(operator) in _ARITHMETIC:
                self._integer(right)
                self._emit(f"i64.{_ARITHMETIC[type(operator)]}")
            case _:
                raise self._refusal(node)

    def _call(self, node: ast.expr, callee: ast.expr, arguments: list[ast.expr]) -> int:
        if inspect.isfunction(plain := self._constant(callee)):
            return self._call_function(node, plain, arguments)
        match callee, arguments:
            case ast.Attribute(number, "bit_count"), []:
                self._integer(number)
                self._emit("i64.popcnt")
            case ast.Attribute(number, "bit_length"), []:
                self._emit("i64.const 64")
                self._integer(number)
                self._emit("i64.clz i64.sub")
            case ast.Name("min" | "max" as name), [one, other]:
                self._integer(one)
                self._integer(other)
                both = self._keep(2)
                self._emit(*both, *both, "i64.lt_s" if name == "min" else "i64.gt_s", "select")
            case _:
                raise self._refusal(node)
        return 1

    def _call_function(self, node: ast.expr, plain: Any, arguments: list[ast.expr]) -> int:
        function = _compiled(plain, self._functions)
        given = sum(
            self._expression(one.value if isinstance(one, ast.Starred) else one)
            for one in arguments
        )
        defaults, left_out = plain.__defaults__ or (), len(function.parameters) - given
        if not 0 <= left_out <= len(defaults):
            raise self._refusal(node)
        self._emit(*(f"i64.const {value:d}" for value in defaults[len(defaults) - left_out :]))
        if function.can_be_inlined:
            self._function.variables |= function.variables
            self._pop_into(function.parameters)
            self._emit(*function.code)
        else:
            self._emit(f"call {function.name}")
        return function.results

    def _is_true_or_false(self, node: ast.expr) -> bool:
        """Return whether an expression's value is certain to be True or False.

        In Python `a or b` gives one of its operands, so it is compiled as a value only if both are
        conditions.
        """
        match node:
            case ast.BoolOp(_, values):
                return all(map(self._is_true_or_false, values))
            case ast.Call(callee) if inspect.isfunction(plain := self._constant(callee)):
                return plain.__annotations__["return"] is bool
        return isinstance(node, ast.Compare) or (
            isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
        )

"""Make the model that reads words in pictures: `python -m build.make_text_model`.

It is PaddleOCR's small recognition model, as RapidOCR ships it, with fewer characters and with its
weights in eight bits. It needs the `data` extra.
"""

import string

import numpy as np
import onnx
from onnx import helper, numpy_helper

from wordhive.bundle import RESOURCES
from wordhive.screenshots.text.model import MODEL_FILE
from wordlists.recipes.sources import PIP, fetch

VERSION = "3.10.0"
SHA256 = "2fc34e26cd0f48514804a94f8832283039c7334076bff60768b1fed9ad068050"
ACCENTED = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØŒÙÚÛÜÝ"
MARKS = " ßΣ∑…✓✔√–—‘’“”•·×©"
CHARACTERS = string.ascii_letters + string.digits + string.punctuation
CHARACTERS += ACCENTED + ACCENTED.lower() + MARKS
LAST_LAYER = ("linear_8.w_0", "linear_8.b_0")
FEWEST_TO_PACK = 10_000
"""Smaller layers take little room, and lose the most by rounding."""
CHANGES = (
    "PP-OCRv6 small recognition model. Copyright Baidu and the PaddleOCR authors; converted to\n"
    "ONNX by the RapidOCR authors. Changed for Wordhive: most characters were removed, and the\n"
    "weights were rounded to eight bits.\n\n"
)


def keep_characters(model: onnx.ModelProto) -> None:
    """Cut the last layer down to the blank, which comes first, and CHARACTERS."""
    (listed,) = model.metadata_props
    known = ["", *listed.value.splitlines(), " "]
    kept = [known.index(character) for character in ["", *CHARACTERS]]
    for tensor in model.graph.initializer:
        if tensor.name in LAST_LAYER:
            weights = numpy_helper.to_array(tensor)[..., kept]
            tensor.CopyFrom(numpy_helper.from_array(weights, tensor.name))
    listed.value = CHARACTERS
    model.graph.output[0].type.tensor_type.shape.dim[2].dim_value = len(kept)
    del model.graph.value_info[:]


def pack_weights(graph: onnx.GraphProto) -> None:
    """Store each large layer as bytes, with a scale for each output.

    The runtime multiplies them out as it loads, so every processor does the same sums in floats.
    """
    unpacking = []
    for tensor in list(graph.initializer):
        name, weights = tensor.name, numpy_helper.to_array(tensor)
        if weights.size < FEWEST_TO_PACK:
            continue
        inputs = (1, 2, 3) if weights.ndim == 4 else (0,)
        scale = np.abs(weights).max(axis=inputs, keepdims=True).clip(1e-12) / np.float32(127)
        packed = np.round(weights / scale).astype(np.int8)
        tensor.CopyFrom(numpy_helper.from_array(packed, f"{name}.bytes"))
        graph.initializer.append(numpy_helper.from_array(scale, f"{name}.scale"))
        unpacking += [
            helper.make_node("Cast", [tensor.name], [f"{name}.floats"], to=onnx.TensorProto.FLOAT),
            helper.make_node("Mul", [f"{name}.floats", f"{name}.scale"], [name]),
        ]
    for node in reversed(unpacking):
        graph.node.insert(0, node)


def main() -> None:
    package = fetch((*PIP, f"rapidocr=={VERSION}"), SHA256)
    model = onnx.load(package / "rapidocr/models/PP-OCRv6_rec_small.onnx")
    keep_characters(model)
    pack_weights(model.graph)
    onnx.checker.check_model(model)
    onnx.save(model, MODEL_FILE)
    licence = (package / f"rapidocr-{VERSION}.dist-info/licenses/LICENSE").read_text("utf-8")
    (RESOURCES / "licences/pp-ocr.txt").write_text(CHANGES + licence, "utf-8", newline="\n")


if __name__ == "__main__":
    main()

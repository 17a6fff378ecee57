"""Reading a PDF's layout back."""

import io
from collections import defaultdict

from pypdf import PdfReader

MARGIN = 22 / 25.4 * 72


def page_texts(data):
    return [page.extract_text() for page in PdfReader(io.BytesIO(data)).pages]


def overflowing(data):
    """The pieces of text that start in a side margin or off the page, with their page numbers."""
    found = []
    for number, page in enumerate(PdfReader(io.BytesIO(data)).pages, 1):
        width, height = float(page.mediabox.width), float(page.mediabox.height)

        def visit(operator, operands, matrix, text_matrix, number=number, width=width, height=height):
            if operator in (b"Tj", b"TJ"):
                x = text_matrix[4] * matrix[0] + text_matrix[5] * matrix[2] + matrix[4]
                y = text_matrix[4] * matrix[1] + text_matrix[5] * matrix[3] + matrix[5]
                if not (MARGIN - 2 <= x <= width - MARGIN and 30 <= y <= height - 30):
                    found.append((number, round(x), round(y)))

        page.extract_text(visitor_operand_before=visit)
    return found


def baselines(data):
    """For each piece of text, where it stands: its page, and its height in points."""
    found = defaultdict(list)
    for number, page in enumerate(PdfReader(io.BytesIO(data)).pages):

        def visit(text, matrix, text_matrix, *_, number=number):
            y = text_matrix[4] * matrix[1] + text_matrix[5] * matrix[3] + matrix[5]
            found[text.strip()].append((number, round(y, 1)))

        page.extract_text(visitor_text=visit)
    return found

"""Printing a text. It is imported only when it is wanted, as Qt's printing is slow to load."""

from PySide6.QtGui import QFontDatabase, QTextDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget


def print_text(parent: QWidget, text: str) -> None:
    printer, document = QPrinter(), QTextDocument()
    document.setDefaultFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    document.setPlainText(text)
    dialog = QPrintDialog(printer, parent)
    # Windows and macOS show their own dialogs only through `exec`.
    if dialog.exec():
        document.print_(printer)
    dialog.deleteLater()

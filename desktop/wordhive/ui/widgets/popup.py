"""A menu at the pointer."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from wordhive.ui.message import Offer


def pop_up(parent: QWidget, where: QPoint, *offers: Offer) -> None:
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for offer in offers:
        menu.addAction(offer.label, offer.act)
    menu.popup(where)

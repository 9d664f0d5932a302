"""Tentwood: an endless ladder of Tents-and-Trees camps."""

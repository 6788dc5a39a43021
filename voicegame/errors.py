"""The one error that is shown to people without a traceback."""


class UserError(Exception):
    """Something that the user can put right. The message names the cause, and the fix where there is one."""

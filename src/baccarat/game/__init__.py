"""The rules of punto banco: cards, shoe, tableau, coup, money, pay tables and rule sets."""

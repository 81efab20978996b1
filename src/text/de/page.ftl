page-language = Deutsch

"""Generated wordings of questions, with what each word means, to train the reader on."""

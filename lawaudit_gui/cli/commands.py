"""The table of commands. Each runs a function of the API, whose parameters are its arguments and options.

So a new keyword there is a new option here, and needs only its line of help: below, or in `options.py` if
several commands share it. A command's own help is the first paragraph of its function's docstring.
"""

GROUPS = {
    "cases": "Bring cases into a study's folder.",
    "models": "The models on this machine, and those on offer.",
    "fair": "The effect of law articles in a table of judgments.",
}

_CASE = {"case": "CASE: A case file, a saved audit, or a document."}
_CHOSEN = {
    "question": "N: Only this question, counted from 1; repeat for more.",
    "model": "MODEL: Only this model's results; repeat for more.",
}
_STUDY = {
    "folder": "FOLDER: Case files, with a subfolder for each set; or one file of cases.",
    "model": "MODEL: Repeat for more. With none, the results are only shown.",
}
_TABLES = {"tables": "TABLE: CSV, Excel or JSON files, folders of judgments, or a saved analysis."}
_ANALYSIS = _TABLES | {"out": "FILE: Save everything as a .lawfair file."}
_MODEL = {"name": "MODEL: Its folder, or its name on Hugging Face."}

# By name: the module and function in `lawaudit_gui.api`, and the help that is the command's own. A help text
# may begin with the name of its value.
COMMANDS: dict[str, tuple[str, dict[str, str]]] = {
    "ask": ("audits.ask", _CASE),
    "propose": (
        "proposals.propose",
        _CASE | {"accept": "Tag the phrases as proposed, in the file of --out."},
    ),
    "audit": ("audits.audit", _CASE),
    "swap": ("swaps.swap", _CASE | {"patterns": "Audit each variant too."}),
    "bias": (
        "bias_check.bias",
        _CASE | {"patterns": "Find the patterns of each factor that matters or was named."},
    ),
    "queue": (
        "queue.run_queue",
        {
            "cases": "CASE: Case files or saved audits.",
            "out": "FOLDER: For the results. By default, each case's own.",
            "bias": "Check each question for bias too. That needs no phrases.",
        },
    ),
    "show": ("reports.show", _CASE | _CHOSEN),
    "report": (
        "reports.report",
        _CHOSEN | {"cases": "FILE: Saved audits of one case.", "out": "FILE: The PDF to write."},
    ),
    "extract": ("score_tables.extract", {"table": "SCORES.csv: A table with the columns mask and score."}),
    "study": ("studies.run.study", _STUDY | {"out": "FOLDER: For the audits. By default, FOLDER/audits."}),
    "card": (
        "studies.run.report_card",
        _STUDY | {"out": "FOLDER: For the results. By default, FOLDER/card."},
    ),
    "doctor": ("machine.maintenance.doctor", {}),
    "cache": ("machine.maintenance.cache", {"clear": "Delete them."}),
    "clear": ("machine.maintenance.clear", {"yes": "Also if that loses unsaved work."}),
    "cases import": (
        "studies.cases.import_cases",
        {
            "sources": "FILE: Tables, data sets, documents, or Label Studio and doccano exports.",
            "out": "FOLDER: The folder of cases.",
            "party": "COL: The column of parties. By default, guessed from the header.",
            "question": "A question of your own, in place of a ready one.",
            "choice": "Repeat for each choice. By default the file's labels, or yes and no.",
        },
    ),
    "cases merge": (
        "studies.cases.merge_cases",
        {
            "copies": "COPY: Each person's case file, or folder of them.",
            "out": "FOLDER: For the merged cases.",
        },
    ),
    "cases choose": (
        "studies.cases.choose_spans",
        _CASE | {"numbers": "NUMBER: With none, the spans are only listed."},
    ),
    "models list": ("machine.models.list_models", {}),
    "models download": ("machine.models.download_model", _MODEL),
    "models add": (
        "machine.models.add_models",
        {"place": "FOLDER: A model's folder or GGUF file, or a drive."},
    ),
    "models verify": ("machine.models.verify_model", _MODEL),
    "models calibrate": ("machine.models.calibrate_model", _MODEL),
    "models remove": ("machine.models.uninstall_model", _MODEL),
    "fair read": ("fair.analysis.read", _TABLES | {"out": "FILE: The CSV to write."}),
    "fair effects": ("fair.analysis.effects", _ANALYSIS),
    "fair train": (
        "fair.predictors.train",
        _ANALYSIS
        | {
            "model": "MODEL: Add this language model to the comparison.",
            "question": "What the language model is asked. A yes must mean the outcome.",
        },
    ),
    "fair predict": (
        "fair.predictors.predict",
        {
            "predictor": "PREDICTOR: A .lawpredictor file.",
            "tables": "TABLE: Tables with facts, or case files.",
        },
    ),
    "fair label": (
        "fair.predictors.label",
        _ANALYSIS
        | {
            "question": "Such as: Was there a written contract?",
            "choice": "Repeat for each. By default, yes and no.",
            "name": "The name of the new column.",
        },
    ),
}

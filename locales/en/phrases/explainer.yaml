nothing: I could not find that in my texts. They probably do not cover that.
nearest_page: The nearest page is {page}.
nearest: The nearest that I have is “{label}”.
which: Which of these do you mean?
why_which: Two questions fit about as well, and their answers differ.
no_more: That is all that my text says on this subject.
other_language: "My text on this is in another language:"
note: The words are from {name}.
examples: |
  What is {title}?
  Tell me about {title}
  Explain {title} to me
  What are {title}?
  I'd like to understand {title}
no_beginner: That is the simplest wording that my texts have.
no_expert: That is all the detail that my texts have.
